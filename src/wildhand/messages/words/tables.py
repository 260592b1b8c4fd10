"""Words for table files. They are for whoever installs the package, and only in English."""

from wildhand.messages.entry import Words

WORDS = {
    "unusable_table": Words(
        "{path} {fault}. Rebuild the tables with `wildhand tables build DIR`, then name DIR in WILDHAND_TABLES{advice}"
    ),
    "advice_load": Words(" or pass it to wildhand.load()"),
}
