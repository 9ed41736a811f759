"""A self-contained page that shows a chronology beside its sources."""

from ...writers.html.page import render_for_notebook, render_page

__all__ = ["render_for_notebook", "render_page"]
