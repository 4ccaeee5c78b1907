"""Rewrite the index of hololive cards. Run it after adding a card or changing a name."""

from cardjudge.hololive.cards.built_in import INDEX_FILE, index_text


def main() -> None:
    INDEX_FILE.write_text(index_text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
