<script lang="ts">
  import { readingAt, type Course } from '@shared/pictures/course';
  import type { Lane, Pictures } from '@shared/pictures/pictures';
  import { inOrder, longestLanes, marksOn } from '@shared/pictures/selection';
  import { capitalised } from '@shared/words/english';
  import type { Replay } from '../../projections/replay';
  import Chart from './Chart.svelte';
  import { ROW, type Charts } from './measures';
  import Moments from './Moments.svelte';
  import Panel from './Panel.svelte';

  let { pictures, charts, replay }: { pictures: Pictures; charts: Charts; replay: Replay } = $props();

  function standing(course: Course, position: number): string {
    const { points, casterLevel } = readingAt(course, position) ?? {};
    const surged = marksOn(pictures, course).some(
      (mark) => mark.position === position && mark.kind === 'surge',
    );
    return [
      points !== undefined && `${points} to cast with`,
      casterLevel !== undefined && `CL ${casterLevel}`,
      surged && 'a surge',
    ]
      .filter(Boolean)
      .join(', ');
  }

  const endsOf = (lanes: readonly Lane[]) =>
    inOrder(
      lanes.flatMap(({ spans }) => spans.flatMap(({ from, to }) => (to < pictures.to ? [from, to] : from))),
    );
</script>

{#snippet axis()}
  <div class="charted"><span></span><Chart draw={(width) => charts.timeAxis(pictures, width)} /></div>
{/snippet}

<Panel
  title="Points and caster level"
  rows={pictures.courses.length}
  few={6}
  empty="Cast a spell, and each caster’s points are traced here."
>
  {#snippet key()}
    <span><i class="points">━</i>points, slots or rating</span>
    <span><i class="level">╍</i>caster level</span>
    <span><i class="surge">★</i>surge</span>
    <span><i class="rest">┊</i>rest</span>
  {/snippet}
  {#snippet children(shown)}
    {#each pictures.courses.slice(0, shown) as course (course)}
      {const marks = $derived(marksOn(pictures, course))}
      <div class="charted">
        <p class="who">
          <b class="clip" title={course.name}>{course.name}</b>
          <span class="muted clip">{capitalised(course.title)}</span>
        </p>
        <Moments
          label="{course.name}, {course.title}: points and caster level"
          stretch={pictures}
          {replay}
          moments={inOrder([...course.readings, ...marks].map(({ position }) => position))}
          reading={(position) => standing(course, position)}
          draw={(width) => charts.courseChart(pictures, course, marks, width)}
        />
      </div>
    {/each}
    {@render axis()}
  {/snippet}
</Panel>

<Panel
  title="Running spells"
  rows={pictures.lanes.length}
  few={12}
  empty="Cast a spell that lasts, such as mage armor, and its span is drawn here."
>
  {#snippet children(shown)}
    {const lanes = $derived(longestLanes(pictures, shown))}
    <div class="charted">
      <ul>
        {#each lanes as lane (lane)}
          <li class="clip" style:line-height="{ROW}px" title="{lane.name}’s {lane.spell}">
            {capitalised(lane.spell)} <span class="muted">{lane.name}</span>
          </li>
        {/each}
      </ul>
      <Moments
        label="Where spells began and ended"
        stretch={pictures}
        {replay}
        moments={endsOf(lanes)}
        momentsAt={(y) => endsOf(lanes.slice(Math.floor(y / ROW)).slice(0, 1))}
        draw={(width) => charts.lanesChart(pictures, lanes, width)}
      />
    </div>
    {@render axis()}
  {/snippet}
</Panel>

<style>
  .charted {
    display: grid;
    grid-template-columns: minmax(0, 150px) minmax(0, 1fr);
    align-items: center;
  }
  .who {
    display: grid;
  }
  .who span,
  li {
    font-size: 12px;
  }
  .points {
    color: var(--accent);
  }
  .level {
    color: var(--used);
  }
  .surge {
    color: var(--note-text);
  }
  .rest {
    color: var(--good);
  }
</style>
