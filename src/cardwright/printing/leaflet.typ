// Sets the Markdown that leaflet.py describes. Users' text arrives as data, never as markup.
#let job = json("job.json")
#let accent = rgb("#5b2a86")
#set document(title: "Rules")
#set page(width: job.width * 0.01in, height: job.height * 0.01in, margin: 15mm, columns: 2, numbering: "1")
#set text(font: "Source Sans Pro", size: 9.5pt)
#set par(leading: 0.5em, spacing: 0.85em)
#set list(spacing: 0.7em)
#set table(stroke: (x: none, y: 0.4pt + gray), inset: (x: 3pt, y: 4pt))
#show heading: set text(fill: accent, weight: "black")
#show heading.where(level: 1): set text(size: 24pt)
#show table.cell.where(y: 0): strong

#let set-out(node) = {
  let inside(node) = node.children.map(set-out).join()
  let kind = node.kind
  if kind == "heading" { heading(level: int(node.tag.at(1)), inside(node)) }
  else if kind == "paragraph" { par(inside(node)) }
  else if kind == "strong" { strong(inside(node)) }
  else if kind == "rule_number" { text(size: 0.75em, weight: "bold", fill: luma(120), inside(node)) }
  else if kind == "em" { emph(inside(node)) }
  else if kind == "bullet_list" { list(..node.children.map(inside)) }
  else if kind == "ordered_list" { enum(..node.children.map(inside)) }
  else if kind == "blockquote" { pad(left: 1em, emph(inside(node))) }
  else if kind == "softbreak" { " " }
  else if kind == "hardbreak" { linebreak() }
  else if kind == "hr" { line(length: 100%, stroke: 0.4pt + gray) }
  else if kind == "code_inline" { text(fill: accent, node.words) }
  else if kind in ("fence", "code_block") { raw(node.words, block: true) }
  else if kind == "table" {
    let rows = node.children.map(part => part.children).join()
    table(columns: rows.first().children.len(), ..rows.map(row => row.children.map(cell => [#inside(cell)])).join())
  }
  else if node.children.len() > 0 { inside(node) }
  else { node.words }
}

#place(top, scope: "parent", float: true, {
  if job.title != none { set-out(job.title) }
  block(width: 100%, fill: accent.lighten(92%), inset: 7pt, radius: 3pt, job.held)
})
#job.blocks.map(set-out).join()
