"""Taps each kind of control twice, by touch, and takes back whatever that did."""

QUICK = 0.2


def faults(player, size):
    """Of the kinds on this screen that this tab has not yet tried at this size."""
    page = player.page
    control = page.evaluate("(size) => doubleTaps.first(size)", size)
    while control:
        if not control["spot"]:
            yield f"{control['kind']} is out of reach"
            control = page.evaluate("doubleTaps.next()")
            continue
        player.send_touch(control["spot"])
        page.evaluate("doubleTaps.afterOne()")
        player.send_touch(control["spot"], QUICK)
        fault, control = page.evaluate("doubleTaps.afterTwo()")
        if fault:
            yield fault
