import { expose } from 'comlink';
import { Catalogue } from '../../../lib/records/catalogue.ts';

expose(new Catalogue());
