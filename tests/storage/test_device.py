"""Within one event each key is read once, and no other tab's change is lost for it."""

from unittest.mock import Mock

from tableside.storage.device import Storage, StorageError
from tests.support import MemoryDevice


def test_a_key_is_read_once_in_an_event_and_afresh_in_the_next():
    device = Mock(wraps=MemoryDevice())
    storage, other_tab = Storage(device), Storage(device)
    with storage.reading_once():
        assert [storage.get("a"), storage.get("a"), device.get.call_count] == [None, None, 1]
        storage.write({"a": "mine"})
        assert storage.get("a") == "mine"
    other_tab.write({"a": "theirs"})
    assert storage.get("a") == "theirs"
    other_tab.write({"a": "theirs again"})
    with storage.reading_once():
        assert storage.get("a") == "theirs again"


def test_a_write_that_waits_still_notices_another_tab():
    device = MemoryDevice(quota=30)
    storage = Storage(device)
    storage.write({"a": "x" * 50})
    with storage.reading_once():
        storage.write({})
        device.quota = 1000
        Storage(device).write({"a": "theirs"})
        storage.write({})
    assert "Another tab" in storage.trouble
    assert device.items == {"tableside:a": "theirs"}


def test_a_read_that_failed_is_tried_again():
    storage = Storage(Mock(get=Mock(side_effect=[StorageError("blocked"), "saved"])))
    with storage.reading_once():
        assert [storage.get("a"), storage.get("a")] == [None, "saved"]
