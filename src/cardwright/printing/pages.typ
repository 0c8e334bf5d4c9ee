// Lays out the pages that press.py describes. Lengths are in inches. Users' text arrives as data, never as markup.
#let job = json("job.json")
#set document(title: "Cards")

#for sheet in job {
  page(width: sheet.width * 1in, height: sheet.height * 1in, margin: 0pt, fill: white, {
    for card in sheet.cards {
      let size = (width: card.width * 1in, height: card.height * 1in)
      let put(body) = place(dx: card.x * 1in, dy: card.y * 1in, body)
      put(image(card.file, ..size))
      // The lettering is outlines, so this unseen copy is what a search of the PDF finds.
      put(box(..size, inset: 0.2in, clip: true, text(size: 4pt, fill: rgb(0, 0, 0, 0), card.words)))
    }
    for (x1, y1, x2, y2, colour) in sheet.marks {
      place(line(start: (x1 * 1in, y1 * 1in), end: (x2 * 1in, y2 * 1in), stroke: 0.4pt + rgb(colour)))
    }
  })
}
