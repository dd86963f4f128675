from sentpick.corpora.user_tables.records import Record, to_document

__all__ = ["Record", "to_document"]
