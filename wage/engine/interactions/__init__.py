"""Players' verbs: what is offered, what is accepted, and the claims that rules then see."""
