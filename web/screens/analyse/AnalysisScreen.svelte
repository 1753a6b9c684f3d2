<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { offersAt } from '../../../lib/records/opening-notes.ts';
  import { findWin } from '../../../lib/rules/five.ts';
  import { foulAt } from '../../../lib/rules/foul.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { isFull } from '../../../lib/rules/position.ts';
  import { useOfferCount } from '../../model/book/offer-count.svelte.ts';
  import { useBook } from '../../model/book/shared-book.svelte.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import type { Source } from '../../model/files/source.ts';
  import { useKeptAnalysis } from '../../model/kept-analysis/kept-analysis.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { explainRefusal } from '../../model/wording/refusal.ts';
  import { describeWin } from '../../model/wording/win.ts';
  import { noteMarks, signMarks } from '../../parts/board/note-marks.ts';
  import {
    foulMarks,
    lastMark,
    lineMarks,
    numberMarks,
    offerMarks,
  } from '../../parts/board/position-marks.ts';
  import { Playback } from '../../parts/board/playback.svelte.ts';
  import PositionBoard from '../../parts/board/PositionBoard.svelte';
  import { countAsHelp } from '../../parts/game/count-help.svelte.ts';
  import { betterMarks, verdictMarks } from '../../parts/review/verdict-marks.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import Warnings from '../../parts/library/Warnings.svelte';
  import { usePreferences } from '../../parts/settings/preferences.ts';
  import BoardPage from '../../ui/board/BoardPage.svelte';
  import type { Mark } from '../../ui/board/marks.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import { addReview } from './annotate.ts';
  import BoardTools from './BoardTools.svelte';
  import { addChapters, chapterOf, openStudy } from './chapters.ts';
  import EnginePanel from './EnginePanel.svelte';
  import { Explorer } from './explorer.svelte.ts';
  import ExplorerPanel from './ExplorerPanel.svelte';
  import { LiveAnalysis } from './live-analysis.svelte.ts';
  import { engineMarks, onePerPoint, rateMarks, variationMarks } from './marks.ts';
  import { t } from './messages.ts';
  import MovesPanel from './MovesPanel.svelte';
  import Offers from './Offers.svelte';
  import OverlayField from './OverlayField.svelte';
  import { drawOverlay, type Overlay } from './overlays.ts';
  import { Pen } from './pen.svelte.ts';
  import type { PositionAnalysis } from './position-analysis.svelte.ts';
  import { Prover } from './prover.svelte.ts';
  import { ANALYSIS_SETTINGS, useAnalysisEngine } from './settings.ts';
  import SetUpScreen from './SetUpScreen.svelte';
  import SolverPanel from './SolverPanel.svelte';
  import { StoredVerdicts } from './stored-verdicts.svelte.ts';
  import { StudyAutosave } from './study-autosave.svelte.ts';
  import StudyBar from './StudyBar.svelte';
  import StudyHeading from './StudyHeading.svelte';
  import { Toolbox } from './toolbox.svelte.ts';
  import ToolsPanel from './ToolsPanel.svelte';

  const { source, addsReview }: { source: Source; addsReview: boolean } = $props();
  const services = useServices();
  const { engine } = services;
  const preferences = usePreferences();

  const TABS = ['moves', 'solver', 'explorer', 'board'] as const;

  const opened = untrack(() => source);
  const autosave = new StudyAutosave(services, opened.file);
  const study = openStudy(opened, (isMove) => {
    // Walking through the explorer is looking something up, and starts no study.
    if (tab !== 'explorer' || !isMove || autosave.state) autosave.keep(study.chapters);
  });
  onDestroy(() => autosave.flush());
  const pen = new Pen(study);

  const verdicts = new StoredVerdicts(services, study);
  $effect(() => void verdicts.update());
  if (untrack(() => addsReview))
    void verdicts.update().then(() => addReview(study, (node) => verdicts.of(node)));

  const warnings =
    opened.file?.notes.warnings.filter(({ game }) => !game || game === opened.file?.number) ?? [];

  let tab = $state<(typeof TABS)[number]>(opened.path.startsWith('book/') ? 'explorer' : 'moves');
  let overlay = $state<Overlay>('none');
  let settingUp = $state<'study' | 'chapter'>();

  const { position } = $derived(study);
  const rule = $derived(study.game.rule);
  // Each is reset to undefined whenever the values in its expression change.
  let preview: readonly Point[] | undefined = $derived(position && tab && undefined);
  let refusal: string | undefined = $derived(position && undefined);

  /** Why the engine has nothing to say here. */
  const obstacle = $derived.by(() => {
    const helpIsOff = engine.isHelpOff ? engineWords.helpIsOff : undefined;
    return describeWin(position, rule) ?? (isFull(position) ? t.boardFull : helpIsOff);
  });

  countAsHelp(() => [position]);
  const takeEngine = useAnalysisEngine();
  const kept = useKeptAnalysis();
  const settings = useStored(ANALYSIS_SETTINGS).fields;
  const here = (): PositionAnalysis => analysis.here;
  const prover = new Prover(study, takeEngine, here);
  const toolbox = new Toolbox({ takeEngine, here, prover });
  const sharedBook = useBook();
  const explorer = new Explorer({
    catalogue: useCatalogue(),
    book: () => (engine.isHelpOff ? undefined : sharedBook.book),
    offers: useOfferCount(),
    here,
  });
  /** Where the book knows the position, it takes the engine's place on the Explorer tab. */
  const showsEngine = $derived(tab === 'explorer' ? !explorer.replacesEngine : tab !== 'solver');
  $effect(() => {
    if (tab !== 'solver') untrack(() => prover.leave());
  });
  const analysis: LiveAnalysis = new LiveAnalysis(
    { kept, takeEngine, settings },
    study,
    () => !obstacle && showsEngine && !prover.isBusy && !settingUp,
  );

  // The board waits a few milliseconds, to appear with what is kept of its first position.
  let isRecalled = $state(false);
  void untrack(here).recalled.then(() => (isRecalled = true));

  const proof = new Playback(() => {
    const { finding } = prover;
    return {
      position,
      rule,
      line: finding?.kind === 'proof' && tab === 'solver' ? finding.solution.line : undefined,
    };
  });

  const isExcluding = $derived(analysis.isExcluding && showsEngine);
  const drawn = $derived(
    drawOverlay(engine.isHelpOff ? 'none' : overlay, position, rule, analysis.priors),
  );
  const fouls = $derived(foulMarks(position, rule));
  const offers = $derived(offersAt(study.path, position.size));
  /** The figures of whichever of the engine, the book and the tools has the panel. */
  const figures = $derived([
    ...(showsEngine && settings.isOn ? engineMarks(analysis.here, settings.lines) : []),
    ...(tab === 'explorer' ? rateMarks(explorer.lines) : []),
    ...((tab === 'solver' && toolbox.view?.marks) || []),
  ]);
  const marks = $derived.by((): Mark[] => {
    const proposed = preview ? lineMarks(preview, position.toMove) : proof.marks;
    const judged = verdicts.of(study.node);
    const notes = noteMarks(study.node);
    const offered = offerMarks(tab === 'moves' ? offers : []);
    const open = offered.filter(({ point }) => !position.stones.has(point));
    const usual = [
      ...(judged && !study.node.notes?.sign ? verdictMarks(judged) : []),
      ...notes,
      ...fouls,
      // Once White has chosen, the other offers are history, and must not hide its best reply.
      ...(open.length === offered.length ? open : []),
      ...(obstacle ? [] : figures),
      ...open,
      ...variationMarks(study.node),
      ...(judged ? betterMarks(judged) : []),
    ];
    const instead = proposed.length > 0 ? proposed : overlay !== 'none' && drawn.marks;
    const shown = instead ? [...fouls, ...instead] : usual;
    const numbered = preferences.moveNumbers ? study.path.flatMap(({ move }) => move ?? []) : [];
    const numbers = numberMarks(numbered, true);
    // While the pen is out, the board shows what is drawn on it and no opinions.
    const first = pen.isOn ? [...pen.marks, ...notes, ...fouls] : shown;
    return [
      ...onePerPoint([...first, ...numbers]),
      ...lastMark(study.node.move),
      ...signMarks(study.node),
    ];
  });

  function holdUnload(event: BeforeUnloadEvent): void {
    if (autosave.state !== 'saving') return;
    void autosave.flush();
    event.preventDefault();
  }

  function choose(point: Point): void {
    const foul = fouls.some((mark) => mark.point === point) ? foulAt(position, point) : undefined;
    const isRecorded = study.node.children.some(({ move }) => move === point);
    if (position.stones.has(point)) refusal = explainRefusal({ code: 'occupied', point });
    else if (isExcluding) analysis.here.toggleExcluded(point);
    else if (foul && !isRecorded) refusal = explainRefusal({ code: 'forbidden', point, foul });
    else if (findWin(position, rule) && !isRecorded)
      refusal = explainRefusal({ code: 'game-over' });
    else {
      study.play(point);
      prover.noteMove();
    }
  }
</script>

<svelte:window onbeforeunload={holdUnload} />
<!-- A phone may end a hidden page without warning. -->
<svelte:document onvisibilitychange={() => Promise.all([autosave.flush(), kept.flush()])} />

{#if settingUp}
  <SetUpScreen
    start={position}
    {rule}
    ondone={settingUp === 'chapter'
      ? (...made) => addChapters(study, [chapterOf(...made)])
      : undefined}
    onclose={() => (settingUp = undefined)}
  />
{:else if isRecalled}
  <BoardPage>
    {#snippet board()}
      <PositionBoard
        {position}
        {rule}
        {marks}
        lines={proof.step ? proof.lines : drawn.lines}
        toPlay={isExcluding || pen.isOn ? undefined : position.toMove}
        confirm={pen.isOn ? 'never' : preferences.confirm}
        onchoose={(point) => (pen.isOn ? pen.draw(point) : choose(point))}
      />
    {/snippet}
    <StudyBar {study} {pen} {refusal} />
    {#if warnings.length > 0}<div><Warnings {warnings} /></div>{/if}
    <div class="tabs">
      <Choice label={t.panel} isLabelHidden options={TABS} name={t.tabs} bind:value={tab} />
    </div>
    {#if showsEngine}
      <EnginePanel {analysis} {study} {obstacle} bind:preview onplay={choose} />
    {/if}
    <div class="fields tight grow">
      {#if tab === 'moves'}
        <MovesPanel {study} {verdicts} />
        {#if offers.length > 0}<Offers {offers} />{/if}
      {:else if tab === 'solver'}
        <ToolsPanel {toolbox} {prover} {study} {obstacle} bind:preview onplay={choose}>
          <SolverPanel {prover} {proof} {study} {obstacle} />
        </ToolsPanel>
      {:else if tab === 'explorer'}
        <ExplorerPanel {explorer} {study} />
      {:else}
        {#if !engine.isHelpOff}<OverlayField {position} {rule} bind:overlay />{/if}
        <BoardTools {study} onsetup={() => (settingUp = 'study')} />
      {/if}
    </div>
    <StudyHeading
      {study}
      {source}
      {autosave}
      canPlayOn={!obstacle}
      onsetup={() => (settingUp = 'chapter')}
    />
  </BoardPage>
{/if}

<style>
  .tabs {
    padding: 0.375rem;
  }
</style>
