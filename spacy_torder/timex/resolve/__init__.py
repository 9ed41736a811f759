"""From expressions to values on the calendar."""
