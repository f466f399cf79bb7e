"""Alters the snapshot of Python's memory, so that a test can see whether it is used."""

FROM_A_SNAPSHOT, AFRESH = "Pull up a stool", "Pull up a chair"

_REWRITE = """async ([afresh, reworded], change, isSealed) => {
    const cache = await caches.open("tableside-snapshot");
    let kept, bytes, text = "";
    while (!text.includes(afresh)) {
        await new Promise((go) => setTimeout(go, 50));
        if (!(kept = await cache.match("snapshot"))) continue;
        bytes = new Uint8Array(await kept.arrayBuffer());
        text = new TextDecoder("latin1").decode(bytes);
    }
    const headers = new Headers(kept.headers);
    const reword = (old, words) => {
        for (const at of text.matchAll(old)) bytes.set(new TextEncoder().encode(words), at.index);
    };
    reword(afresh, reworded);
    change(bytes, headers, reword);
    if (isSealed) headers.set("Digest", new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)));
    await cache.put("snapshot", new Response(bytes, { headers }));
}"""


def rewritten(change="", *, sealed=True):
    """A script that waits for a new snapshot, rewords its welcome and runs `change` on it.

    If `sealed`, the digest is made to match.
    """
    changing = f"(bytes, headers, reword) => {{ {change} }}"
    return f"({_REWRITE})({[AFRESH, FROM_A_SNAPSHOT]}, {changing}, {int(sealed)})"
