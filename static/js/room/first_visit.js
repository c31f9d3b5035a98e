// A request with no cookies may be a link preview, so the server makes no player for it. A browser
// asks who it is, with the cookie that it has just been given.
const room = document.getElementById("room");

const RETRY_MS = 1000;

export async function becomePlayer() {
  if (!("firstVisit" in room.dataset)) return;
  const player = await askWhoWeAre();
  // No player means a refusal, which a reload shows. If the browser keeps no cookies, the socket will say so.
  if (player === undefined) location.reload();
  else room.dataset.player = player;
}

async function askWhoWeAre() {
  try {
    const response = await fetch(location.href, { cache: "no-store", headers: { Accept: "application/json" } });
    return response.headers.get("Content-Type") === "application/json" ? (await response.json()).player : undefined;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return askWhoWeAre();
  }
}
