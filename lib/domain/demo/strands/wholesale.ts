// Letters to customers: Tomas approves most, asks for evidence once, and turns one down.
import { reviseDraft } from "../../drafts/revise-draft";
import { requestEvidence } from "../../signature/request-evidence";
import { letter } from "../letter";
import { minutesAgo, type Scene, workdaysAgo } from "../scene";
import { shown } from "../stage";

const MAEVE = "maeve@tidewater-cafe.example";
const YUSUF = "yusuf@northgate-hotel.example";
const BEA = "bea@paperlantern.example";

const listed = (quote: string): { source: string; quote: string } => ({
  source: "Wholesale price list",
  quote,
});
const ESPRESSO = listed("House espresso: £18.40 a kilo.");

export const WHOLESALE: Scene[] = [
  workdaysAgo(10, "09:40", async (stage) => {
    const draft = await stage.submit("orders", {
      payload: letter(
        MAEVE,
        "Your espresso price",
        "Dear Maeve,",
        "Thank you for asking. The house espresso is £18.40 a kilo, roasted to order.",
      ),
      reason: "Maeve asked what the house espresso costs.",
      evidence: [ESPRESSO],
    });
    await stage.wait(14);
    await stage.approve("tomas", draft);
  }),
  workdaysAgo(8, "11:15", async (stage) => {
    const draft = await stage.submit("orders", {
      payload: letter(
        YUSUF,
        "A better rate for Northgate",
        "Dear Yusuf,",
        "To keep your business, we can offer 20% off everything you order.",
      ),
      reason: "Yusuf mentioned a cheaper quote from another roaster.",
    });
    await stage.wait(22);
    await stage.reject(
      "tomas",
      draft,
      "We have never offered 20%. Offer the standing-order discount from the price list.",
    );
    await stage.wait(2);
    const second = await stage.submit("orders", {
      payload: letter(
        YUSUF,
        "A standing order for Northgate",
        "Dear Yusuf,",
        "If you move to a standing order, you will have a discount of 5% and a fixed place on our delivery round.",
      ),
      reason: "Tomas rejected my first offer, and pointed me to the standing-order discount.",
      evidence: [listed("Standing orders earn a discount of 5%.")],
    });
    await stage.wait(6);
    await stage.approve("tomas", second, "That's the one.");
  }),
  workdaysAgo(7, "16:20", (stage) =>
    stage.submit("orders", {
      payload: letter(
        BEA,
        "How was the filter sample?",
        "Dear Bea,",
        "We hope the sample reached you safely. What did your baristas make of it?",
      ),
      reason: "Following up a sample.",
    }),
  ),
  workdaysAgo(4, "10:05", async (stage) => {
    const payload = letter(
      BEA,
      "Training for your new team",
      "Dear Bea,",
      "Congratulations on the second shop. Barista training is £320 a session, at your counter or ours.",
    );
    const reason = "Bea is hiring, and asked whether we train staff.";
    const first = await stage.submit("orders", { payload, reason });
    await stage.wait(35);
    const words = "Where does this price come from?";
    await stage.does("tomas", requestEvidence, { ...shown(first), words });
    await stage.wait(1);
    const evidence = [listed("Barista training: £320 a session.")];
    const revision = { draftId: first.id, payload, reason, evidence };
    const { draft } = await stage.does("orders", reviseDraft, revision);
    await stage.wait(9);
    await stage.approve("tomas", draft);
  }),
  workdaysAgo(1, "14:30", async (stage) => {
    const draft = await stage.submit("orders", {
      payload: letter(
        MAEVE,
        "Sorry about the split bag",
        "Dear Maeve,",
        "We are sorry that a bag arrived split. Thank you for the photograph, which we have passed to the courier.",
      ),
      reason: "Maeve reported damage to order 5528.",
    });
    await stage.wait(8);
    await stage.approve("imogen", draft);
  }),
  minutesAgo(170, (stage) =>
    stage.submit("orders", {
      payload: letter(
        YUSUF,
        "Coffee for the new terrace bar",
        "Dear Yusuf,",
        "For the terrace we suggest the house espresso at £18.40 a kilo, with our decaffeinated at £21.50 a kilo for the evenings.",
        "We can also lend you a grinder for £45 a month.",
      ),
      reason: "Yusuf asked for a quote for the hotel's new bar.",
      evidence: [ESPRESSO, listed("Decaffeinated: £21.50 a kilo.")],
    }),
  ),
  minutesAgo(48, (stage) =>
    stage.submit("orders", {
      payload: letter(
        "anneke@orchard-deli.example",
        "Wholesale coffee for Orchard Deli",
        "Dear Anneke,",
        "Thank you for your enquiry. Our single-origin filter is £24.00 a kilo, and we would be glad to send you a sample.",
      ),
      reason: "A new enquiry from the form on our website.",
      evidence: [listed("Single-origin filter: £24.00 a kilo.")],
    }),
  ),
  minutesAgo(12, (stage) =>
    stage.submit("orders", {
      payload: {
        kind: "message",
        channel: "sms",
        to: "+447700900577",
        text: "Larkfield Coffee: your replacement bag is packed, and will be with you tomorrow.",
      },
      reason: "Maeve asked for a text when the replacement was ready.",
      evidence: [{ source: "Order system", quote: "Order 5528-R: packed, booked on the next van." }],
    }),
  ),
];
