"""A self-contained page that shows marked-up text beside a timeline."""

from ...writers.html.page import render_for_notebook, render_page

__all__ = ["render_for_notebook", "render_page"]
