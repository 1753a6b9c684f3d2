/** What a browser needs to install the app. Its addresses are relative, to suit any sub-path. */
export const MANIFEST = {
  name: 'Wuzi 五子',
  short_name: 'Wuzi',
  description: 'Play gomoku and renju against a strong engine or a friend.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone' as const,
  theme_color: '#e4bd79',
  background_color: '#f3f0e9',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};
