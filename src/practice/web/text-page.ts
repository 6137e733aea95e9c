const asHtml = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A text file as a page that wraps to a phone's width. It is served at `read/ID/NAME`. */
export function textPage(id: string, name: string, bytes: Uint8Array): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${asHtml(name)}</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="../../style.css" />
  </head>
  <body class="text-page">
    <header>
      <h1>${asHtml(name)}</h1>
      <a href="../../files/${id}/${encodeURIComponent(name)}" download>Download</a>
    </header>
    <pre>${asHtml(new TextDecoder().decode(bytes))}</pre>
  </body>
</html>`;
}
