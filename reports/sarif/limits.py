"""What GitHub code scanning refuses, as its documentation states it."""

GZIPPED_BYTES = 10_000_000
RUNS_PER_FILE = 20
RESULTS_PER_RUN = 25_000
RESULTS_SHOWN_PER_RUN = 5_000  # it accepts more, and keeps the gravest
RULES_PER_RUN = 25_000
EXTENSIONS_PER_RUN = 100
FLOW_STEPS_PER_RESULT = 10_000
LOCATIONS_PER_RESULT = 1_000
TAGS_PER_RULE = 20
NAME_LENGTH = 255  # of a rule's id and of its name
DESCRIPTION_LENGTH = 1_024
