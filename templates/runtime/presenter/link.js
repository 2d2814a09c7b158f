// The line between the audience's window and the presenter's. Pages opened from files share
// nothing but postMessage, and a window that is reloaded forgets the one that it opened: so the
// presenter's window keeps calling, and whichever page is older tells the newer how things stand.

const link = (() => {
  const CALL_MS = 300;
  const born = performance.timeOrigin;
  const topics = new Map();
  let peer = null;
  let peerBorn = null;
  let applying = null;

  // A file's origin has no name. The peer is then known by being the opener, or opened by us.
  const origin = location.protocol === "file:" ? "*" : location.origin;
  const post = (to, topic, data) =>
    to?.postMessage({ deck: location.pathname, topic, data }, origin);

  /** The message in an event, if it comes from this same deck. */
  function read(event) {
    const sameOrigin =
      origin === "*" ? ["null", "file://"].includes(event.origin) : event.origin === origin;
    return sameOrigin && event.data?.deck === location.pathname ? event.data : null;
  }

  function greet(source, theirBirth) {
    if (theirBirth === peerBorn) return;
    [peer, peerBorn] = [source, theirBirth];
    post(peer, "hello", born);
    if (born > peerBorn) return;
    for (const [topic, { all }] of topics) for (const data of all()) post(peer, topic, data);
  }

  function receive(event) {
    const message = read(event);
    const { source } = event;
    if (!message || !source) return;
    if (speaker.role === "speaker" ? source !== opener : source.opener !== window) return;
    if (message.topic === "hello") return greet(source, message.data);
    if (source !== peer) return;
    applying = message.topic;
    try {
      topics.get(message.topic)?.apply(message.data);
    } finally {
      applying = null;
    }
  }

  /**
   * Keep a topic in step. `all()` lists the messages that bring a new window up to date, and
   * `apply` takes one. Returns the function that sends one, which never echoes what was received.
   */
  function share(topic, all, apply) {
    topics.set(topic, { all, apply });
    return (data) => applying === topic || post(peer, topic, data);
  }

  function start() {
    addEventListener("message", receive);
    if (speaker.role !== "speaker") return;
    const call = () => post(opener, "hello", born);
    call();
    setInterval(call, CALL_MS);
  }

  return { start, share, post, read, peer: () => (peer?.closed ? null : peer) };
})();
