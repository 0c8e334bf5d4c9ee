"""A card's text to its script. See docs/card-language.md."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, pairwise

from cardwright.effects.program import Program
from cardwright.effects.script import BLANK, Script
from cardwright.language.assembler import Assembled, assemble
from cardwright.language.cues import heeded
from cardwright.language.echoes import Heard, caveats_on, echoes_of, lost_in, without_titles
from cardwright.language.errors import Misread, TextError, Unclear
from cardwright.language.faults import notes_on
from cardwright.language.flavour import without_flavour, without_strange_title
from cardwright.language.grammar import grammar_for
from cardwright.language.keywords import ASIDE, Keyword, expanded, explained, keywords_in, passed_over
from cardwright.language.layout import with_costs_joined, with_options_joined
from cardwright.language.parser import Reading
from cardwright.language.readback import read_back
from cardwright.language.reminders import restatements, under_reminded_headings
from cardwright.language.rewriting import REWRITTEN
from cardwright.language.shapes.lines import Line
from cardwright.language.tokens import SENTENCE_END, Sentence, Token, in_second_person, plain, words_in, written
from cardwright.language.vocabulary import CardType, Vocabulary
from cardwright.language.voices import as_conditions, in_the_usual_voice, of_each_player


@dataclass(frozen=True)
class Context:
    """What a text needs to know of its card and its set."""

    name: str = ""
    card_type: str = ""
    keywords: tuple[Keyword, ...] = ()
    # The shape that each of its sentences has.
    start: str = "line"


@dataclass(frozen=True)
class Compiled:
    script: Script
    # Why some of it could never do anything. A sheet is refused for that, but a stored game still opens.
    dead: tuple[str, ...] = ()
    # Misspellings; and the same, for a text that an earlier version accepted, and that sheets may therefore keep.
    notes: tuple[str, ...] = ()


NO_CARD = Context()
IN_COLUMNS = "A card's own numbers go in their columns. Take them out of its text."
IS_A_REMINDER = '"({})" was taken as a reminder, and changes nothing.'
LOOSELY = 'Its wording is unusual, so check that it means this: "{}"'
AS_RELEASED = "It keeps the meaning that version 0.1 gave it, which may not be yours. See how it reads back."
# That version had no others, but for "discard pile".
RELEASED_SYNONYMS = {"fewer": "less", "place": "put", "buying": "buy"}
AROUND_NUMBERS = ("this", "it", "its", "is", "has", "a", "of", "with", "and", "/")


def compile_text(text: str, vocabulary: Vocabulary, context: Context = NO_CARD) -> Script:
    """Raises TextError, with the fault of every sentence that has one."""
    return compiled(text, vocabulary, context).script


@lru_cache(maxsize=8192)
def compiled(text: str, vocabulary: Vocabulary, context: Context = NO_CARD) -> Compiled:
    untitled = {of_each_player(without_titles(text, echoes_of(vocabulary.idioms)))} - {text}
    if found := first_sound(chain(untitled, under_reminded_headings(text)), vocabulary, context):
        return found
    try:
        return as_written(text, vocabulary, context)
    except TextError:
        grammar = grammar_for(vocabulary)
        said = restatements(text, lambda word: not any(grammar.unknown(grammar.tokens(word))))
        if found := first_sound(said, vocabulary, context) or loosely(as_conditions(text), vocabulary, context):
            return found
        rest, flavour = without_flavour(text, context.name, grammar, Reader(vocabulary, context).reads)
        if flavour and rest and (found := first_sound([rest], vocabulary, context)) and found.script is not BLANK:
            return replace(found, notes=(*found.notes, *(f'"{it}" was taken as flavour.' for it in flavour)))
        # A title of no meaning may be a keyword for when, so it is passed over only where no other time is possible.
        bare = loosely({without_strange_title(text, grammar)} - {text}, vocabulary, context)
        if bare and len(bare.notes) == 1 and not bare.script.program.modifiers:
            return bare
        if found := loosely({in_the_usual_voice(text)} - {text}, vocabulary, context):
            return found
        raise


def first_sound(texts: Iterable[str], vocabulary: Vocabulary, context: Context) -> Compiled | None:
    for text in texts:
        with suppress(TextError):
            if not (found := compiled(text, vocabulary, context)).dead:
                return found
    return None


def loosely(texts: Iterable[str], vocabulary: Vocabulary, context: Context) -> Compiled | None:
    """A text that was put in other words is never taken without a note of how it reads."""
    if not (found := first_sound(texts, vocabulary, context)) or not vocabulary.reads_back:
        return found
    note = LOOSELY.format(read_back(found.script.program, vocabulary, context.card_type))
    return replace(found, notes=tuple(dict.fromkeys((*found.notes, note))))


def as_written(text: str, vocabulary: Vocabulary, context: Context) -> Compiled:
    reader = Reader(vocabulary, context)
    text = explained(with_costs_joined(with_options_joined(text)), reader.reads, reader.is_unknown)
    usual = (Keyword(*each) for each in vocabulary.keywords.items() if each[0].lower() in text.lower())
    keywords = (*context.keywords, *keywords_in(text, reader.reads_unnamed), *usual)
    said = expanded(text, keywords, reader.reads)
    try:
        assembled = reader.assembled(said)
    except TextError:
        # A line break is a space, unless the text makes sense only if it ends a sentence.
        if "\n" not in said.strip():
            raise
        assembled = reader.assembled(said.replace("\n", ". "))
    program = assembled.program
    script, dead = Script(program) if program.abilities or program.modifiers else BLANK, tuple(assembled.dead)
    mended = reader.grammar.respelled(text)
    misspelt = [f'It is misspelt, and will be printed so. It was read as "{mended}"'] * (mended != text)
    notes = (*misspelt, *assembled.notes, *notes_on(program))
    if vocabulary.reads_back and not vocabulary.refereed and context.start == "line" and not dead:
        heard, echoes = reader.heard(text, said, program), echoes_of(vocabulary.idioms)
        notes += tuple(IS_A_REMINDER.format(it) for it in passed_over(text, said, reader.reads_unnamed))
        notes += (LOOSELY.format(heard.read_back),) * reader.has_rewritten
        lost, notes = tuple(lost_in(heard, echoes)), (*notes, *caveats_on(heard, echoes))
        return (
            Compiled(script, (), (*notes, AS_RELEASED))
            if lost and is_released(text, vocabulary)
            else Compiled(script, lost, notes)
        )
    if dead and vocabulary.excuses_released and is_released(text, vocabulary):
        return Compiled(script, notes=dead + notes)
    return Compiled(script, dead, notes)


def is_released(text: str, vocabulary: Vocabulary) -> bool:
    reader = Reader(vocabulary, Context(start="released"))
    said = [
        RELEASED_SYNONYMS.get(it.word, it.word) for it in words_in(plain(text)) if it.word not in ("pile", ".", ",")
    ]
    is_plain = said == [it.word for sentence in reader.sentences(text) for it in sentence if it.word != ","]
    return vocabulary.released is not None and is_plain and reader.reads(text)


def keywords_of(text: str, vocabulary: Vocabulary, context: Context) -> list[Keyword]:
    """The keywords that a card's reminder text defines, for the other cards of its set."""
    return list(keywords_in(text, Reader(vocabulary, context).reads_unnamed)) if "(" in text or "[" in text else []


@lru_cache(maxsize=16384)
def readings_of(
    sentence: Sentence, vocabulary: Vocabulary, names: tuple[Sentence, ...], start: str, rewrites: bool
) -> list[Reading] | TextError:
    try:
        return grammar_for(vocabulary).parse(sentence, names, start, rewrites)
    except TextError as error:
        return error


@contextmanager
def reading_once() -> Iterator[None]:
    """For texts that nobody is editing. A grammar takes megabytes, so if one is built meanwhile, all are let go."""
    built = grammar_for.cache_info().misses
    yield
    if grammar_for.cache_info().misses != built:
        grammar_for.cache_clear()
        readings_of.cache_clear()
        # A grammar's parts refer to each other.
        gc.collect()


class Reader:
    def __init__(self, vocabulary: Vocabulary, context: Context, rewrites: bool = True) -> None:
        self.vocabulary, self.context, self.grammar = vocabulary, context, grammar_for(vocabulary)
        self.rewrites, self.has_rewritten = rewrites, False
        whole = self.grammar.tokens(SENTENCE_END.sub(" ", context.name))
        # A card may also go by the part of its name before a comma, or by any word of it that means nothing else.
        short = self.grammar.tokens(context.name.partition(",")[0])
        bare = whole[1:] if whole[:1] and whole[0].word in ("the", "a") else whole
        self.names = tuple(
            dict.fromkeys([whole, short, bare, *((it,) for it in whole if it.word not in self.grammar.known)])
        )

    def sentences(self, text: str) -> list[Sentence]:
        return in_second_person(tokens for _, tokens in self.split(text))

    def split(self, text: str) -> list[tuple[str, Sentence]]:
        """Each sentence as it was written, and as its words."""
        if SENTENCE_END.search(self.context.name):
            text = text.replace(self.context.name, SENTENCE_END.sub(" ", self.context.name))
        found: list[tuple[str, Sentence]] = []
        for part in SENTENCE_END.split(text):
            tokens = self.grammar.tokens(part)
            # The options of "Choose one" may each have a sentence, or a bullet.
            is_option = part.strip().startswith(";") or (tokens[:1] and tokens[0].word == "or")
            said, last = found[-1] if found else ("", ())
            if tokens and last and (is_option or (is_choice(last) and isinstance(self.readings(last), TextError))):
                found[-1] = f"{said}; {part}", (*last, *[Token(";", ";")] * (last[-1].word != ":"), *tokens)
            elif tokens:
                found.append((part, tokens))
        return found

    def readings(self, sentence: Sentence) -> list[Reading] | TextError:
        words = {token.word for token in sentence}
        names = tuple(it for it in self.names if it and it[0].word in words)
        return readings_of(sentence, self.vocabulary, names, self.context.start, self.rewrites)

    def reads(self, text: str) -> bool:
        sentences = self.sentences(text)
        return bool(sentences) and not any(isinstance(self.readings(each), TextError) for each in sentences)

    def reads_unnamed(self, text: str) -> bool:
        """A card may be named after its keyword, which mustn't be taken for the card."""
        is_a_word = len(text.partition(":")[0].split()) <= 2 and self.context.name
        return (Reader(self.vocabulary, replace(self.context, name=""), self.rewrites) if is_a_word else self).reads(
            text
        )

    def is_unknown(self, word: str) -> bool:
        return any(self.grammar.unknown(self.grammar.tokens(word), self.names))

    def gives_numbers(self, sentence: Sentence) -> bool:
        """Whether it only says what the card is, as "6/4" and "This monster has a power of 8" do."""
        stats = self.vocabulary.stats
        idle = self.grammar.tokens(" , ".join([*self.vocabulary.nouns, *stats, *AROUND_NUMBERS]))
        words = {token.word for token in sentence}
        numbers = set(filter(str.isdecimal, words))
        return bool(numbers and words & {"/", *stats}) and words - numbers <= {token.word for token in idle}

    def assembled(self, text: str) -> Assembled:
        split = self.split(text)
        sentences = in_second_person(tokens for _, tokens in split)
        readings = [self.readings(sentence) for sentence in sentences]
        if faults := [each.reason for each in readings if isinstance(each, TextError)]:
            unread = (it for it, found in zip(sentences, readings, strict=True) if isinstance(found, TextError))
            raise TextError(IN_COLUMNS if any(map(self.gives_numbers, unread)) else " ".join(dict.fromkeys(faults)))
        lines: list[Line] = []
        for sentence, found in zip(sentences, readings, strict=True):
            assert isinstance(found, list)
            self.has_rewritten |= found[0].doubt >= REWRITTEN
            is_last = len(lines) + 1 == len(sentences)
            lines.append(found[0].value if len(found) == 1 else self.the_one(sentence, found, lines, is_last))
        return self.with_cues(text, [said for said, _ in split], lines)

    def heard(self, text: str, said: str, program: Program) -> Heard:
        """`said` is the text with its keywords written out, and no reminders."""
        said = said.replace(self.context.name, "this") if self.context.name else said
        return Heard(
            " ".join(said.lower().split()),
            " ".join([*(token.word for token in self.grammar.tokens(said)), f". as_a_{self.context.card_type}"]),
            "\n".join(ASIDE.findall(plain(text))).lower(),
            read_back(program, self.vocabulary, self.context.card_type),
        )

    def with_cues(self, text: str, sentences: list[str], lines: list[Line]) -> Assembled:
        """A text that an earlier version accepted keeps the meaning that it had there."""
        words, kind = self.vocabulary, self.context.card_type
        if words.refereed:
            return assemble(lines, words, kind)
        try:
            closer = heeded(sentences, lines, words, words.types.get(kind, CardType()))
            found: Assembled | None = assemble(closer, words, kind)
            if found and (closer == lines or not is_released(text, words)):
                return found
        except TextError:
            if not is_released(text, words):
                raise
            found = None
        old = assemble(lines, words, kind)
        return old if found and found.program == old.program else replace(old, notes=[AS_RELEASED])

    def the_one(self, sentence: Sentence, readings: Sequence[Reading], before: list[Line], is_last: bool) -> Line:
        """Of a sentence's readings, the one that makes sense after the sentences before it."""
        sound: list[tuple[Reading, Assembled]] = []
        # A likely reading that is refused for what it says is no reason to take an unlikely one.
        likeliest: Reading | None = None
        for reading in readings:
            if likeliest and reading.doubt > likeliest.doubt:
                break
            try:
                found = assemble([*before, reading.value], self.vocabulary, self.context.card_type, is_last)
            except TextError as error:
                if isinstance(error, Unclear) and reading is readings[0]:
                    raise
                is_final = not (isinstance(error, Misread) or self.vocabulary.refereed)
            else:
                sound.append((reading, found))
                is_final = not found.dead or not (found.is_only_loose or self.vocabulary.refereed)
            likeliest = likeliest or (reading if is_final else None)
        sound = [each for each in sound if not each[1].dead] or sound[:1]
        if not self.vocabulary.reads_back:
            if len({it.program for _, it in sound}) > 1:
                raise TextError(f'"{written(sentence)}" can be read in two ways. Split it into shorter sentences.')
            sound = sound[:1]
        meanings = list(
            dict.fromkeys(
                read_back(it.program, self.vocabulary, self.context.card_type) for _, it in sound[1:] and sound
            )
        )
        if len(meanings) > 1:
            raise TextError(f'"{written(sentence)}" can be read in two ways: "{meanings[0]}" or "{meanings[1]}"')
        line: Line = (sound[0][0] if sound else likeliest or readings[0]).value
        return line


def is_choice(sentence: Sentence) -> bool:
    return any(one.word == "choose" and other.word.isdecimal() for one, other in pairwise(sentence))
