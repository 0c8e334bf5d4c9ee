// Lays out the pages that typeset.py describes. Users' text arrives as data, never as markup.
#let unit = 0.01in
#set document(title: "Cards")

#for sheet in json("job.json").pages {
  page(width: sheet.width * unit, height: sheet.height * unit, margin: 0pt, {
    for card in sheet.cards {
      let size = (width: card.width * unit, height: card.height * unit)
      let corner = (dx: (card.x - card.width / 2) * unit, dy: (card.y - card.height / 2) * unit)
      let put(body) = place(..corner, rotate(card.turn * 1deg, box(..size, body)))
      put(image(card.file, ..size))
      // The lettering is outlines, so this unseen copy is what a search of the PDF finds.
      if card.words != "" {
        put(box(..size, inset: 0.15in, clip: true, text(size: 4pt, fill: rgb(0, 0, 0, 0), card.words)))
      }
    }
    for (x1, y1, x2, y2, colour, dash) in sheet.marks {
      let stroke = (thickness: 0.4pt, paint: rgb(colour), dash: dash)
      place(line(start: (x1 * unit, y1 * unit), end: (x2 * unit, y2 * unit), stroke: stroke))
    }
  })
}
