"""What rules, verbs and handlers all build on: items, the roster, visibility and scheduled writes."""
