const MARKUP = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /```(?:\w*\n)?(?<block>[\s\S]+?)\n?```/u,
    /`(?<code>[^`]+)`/u,
    /<(?<sigil>@[!&]?|#)(?<id>\d+)>/u,
    /<\/(?<command>[^:>]+):\d+>/u,
    /\[(?<link>[^\]\n]+)\]\(<?https?:[^)\s]+\)/u,
    /(?<pair>\*\*|__|~~|\|\|)(?<strong>(?:\\.|[^\\])+?)\k<pair>(?!\*)/u,
    /\*(?<starred>(?!\s)(?:\\.|[^\\*])+)(?<!\s)\*/u,
    /\b_(?<underscored>(?:\\.|[^\\_])+)_\b/u,
    /^(?:#{1,3}|-#) /u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

/** Discord's markdown as a reader sees it: no markup, escapes resolved, and mentions by name where `nameOf` knows it. */
export function plainText(markdown: string, nameOf?: (id: string) => string | undefined): string {
  let text = '';
  let position = 0;
  for (const { 0: whole, index, groups = {} } of markdown.matchAll(MARKUP)) {
    const { escaped, block, code, sigil, id, command, link, strong, starred, underscored } = groups;
    const inner = link ?? strong ?? starred ?? underscored;
    text += markdown.slice(position, index);
    if (id) text += nameOf ? `${sigil?.[0]}${nameOf(id) ?? 'unknown'}` : whole;
    else if (command) text += `/${command}`;
    else if (inner) text += plainText(inner, nameOf);
    else text += escaped ?? block ?? code ?? '';
    position = index + whole.length;
  }
  return text + markdown.slice(position);
}
