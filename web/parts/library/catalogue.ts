import { CatalogueClient } from '../../model/files/catalogue-client.ts';
import { perPage } from '../../model/services.ts';

export const useCatalogue = perPage(({ store }) => new CatalogueClient(store));
