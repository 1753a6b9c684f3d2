<!-- @component A whole screen that says why what was asked for cannot be shown. -->
<script lang="ts">
  const { title, text, href, way }: { title: string; text: string; href: string; way: string } =
    $props();
</script>

<div class="page">
  <h1>{title}</h1>
  <p class="notice error" role="alert">{text}</p>
  <p><a class="button primary" {href}>{way}</a></p>
</div>
