"""Keeping Python waiting, so that a test can act in the middle of its work."""

# For `visit(script=...)`. A message to the worker is held while it matches `window.pattern`.
HOLDER = """
const send = Worker.prototype.postMessage;
window.held = [];
window.sent = [];
Worker.prototype.postMessage = function (message) {
  const text = `${message.type} ${message.task} ${message.args}`;
  window.sent.push(text);
  if (message.type === "cancel") window.held = held.filter((h) => h.message.id !== message.id);
  if (window.pattern?.test(text)) window.held.push({ worker: this, message });
  else send.call(this, message);
};
window.letGo = () => {
  window.pattern = null;
  for (const { worker, message } of window.held.splice(0)) send.call(worker, message);
};
"""


def hold(page, pattern):
    page.evaluate("(pattern) => { window.pattern = new RegExp(pattern) }", pattern)


def wait_until_held(page):
    page.wait_for_function("() => window.held.length > 0")


def let_go(page):
    page.evaluate("window.letGo()")


def times_sent(page, pattern):
    return page.evaluate("(p) => sent.filter((text) => new RegExp(p).test(text)).length", pattern)


def while_loading(new_context, address):
    """A page whose Python does not start before `let_go`."""
    page = new_context().new_page()
    page.add_init_script(HOLDER + "window.pattern = /^start/;")
    page.goto(address)
    wait_until_held(page)
    return page
