"""HTML for notebooks. All text is escaped here."""

from collections.abc import Iterable, Sequence

from wildhand.support.late_imports import LATE_IMPORTS


def _element(tag: str, text: str, attributes: str = "") -> str:
    with LATE_IMPORTS:
        from html import escape  # It loads a table of entities, which ranking should not wait for.

    return f"<{tag}{attributes}>{escape(text).replace('$', '&#36;')}</{tag}>"


def _table(rows: Iterable[Iterable[str]], caption: str) -> str:
    """Its classes keep MathJax off Omaha's dollar signs."""
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table class="tex2jax_ignore mathjax_ignore">{caption and _element("caption", caption)}{body}</table>'


def html_table(rows: Sequence[Sequence[str]], caption: str = "") -> str:
    """The first row is the header."""
    return _table(([_element("td" if at else "th", cell) for cell in row] for at, row in enumerate(rows)), caption)


def html_grid(rows: Iterable[Iterable[tuple[str, float]]], caption: str) -> str:
    """Of names, each filled by its share."""

    def cell(name: str, share: float) -> str:
        fill = f"background:linear-gradient(to top,#2a9f6c99 {share:.0%},#8881 {share:.0%})"
        return _element("td", name, f' title="{share:.0%}" style="text-align:center;padding:4px;{fill}"')

    return _table(([cell(*each) for each in row] for row in rows), caption)
