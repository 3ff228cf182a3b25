// What the Door refuses before anyone has to look.
import { letter } from "../letter";
import { type Scene, workdaysAgo } from "../scene";

export const CLOSE_CALLS: Scene[] = [
  workdaysAgo(6, "13:05", (stage) =>
    stage.submit("orders", {
      payload: letter(
        "colm@station-kiosk.example",
        "We miss you",
        "Dear Colm,",
        "It has been a while since your last order. May we tempt you back?",
      ),
      reason: "Writing to customers who have stopped ordering.",
    }),
  ),
  workdaysAgo(5, "22:40", (stage) =>
    stage.submit("orders", {
      payload: {
        kind: "message",
        channel: "sms",
        to: "+447700900412",
        text: "Dev, did the new sacks get moved off the loading bay?",
      },
      reason: "Rain is forecast.",
    }),
  ),
  workdaysAgo(3, "12:20", async (stage) => {
    const note = "The Northgate Hotel has asked for deliveries to go to the kitchen door, not to reception.";
    await stage.submit("orders", {
      payload: letter("wren@larkfield.example", "Northgate deliveries", "Hello Wren,", note),
    });
    await stage.wait(3);
    await stage.submit("orders", {
      payload: letter("wren@larkfield.example", "Northgate deliveries", "Hi Wren,", note),
      reason: "My run was restarted, and I am not sure that this was sent.",
    });
  }),
];
