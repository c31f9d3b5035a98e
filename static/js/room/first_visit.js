// A request with no cookies may be a link preview, so the server makes no player for it. A browser
// asks for the page again, with the cookie that it has just been given.
const room = document.getElementById("room");

const RETRY_MS = 1000;

export async function becomePlayer() {
  if (!("firstVisit" in room.dataset)) return;
  const page = await fetchPage();
  const drawn = page.getElementById("room");
  // Without a room, it is a refusal. Without cookies, the socket will say what is wrong.
  if (!drawn) location.reload();
  else room.dataset.player = drawn.dataset.player;
}

async function fetchPage() {
  try {
    const response = await fetch(location.href, { cache: "no-store" });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return fetchPage();
  }
}
