// The wording of the dialog "Is the shuffle fair?".

export const labels = {
  copy: "Copy",
  copied: "Copied.",
  notCopied: "It is selected: copy it with your browser’s own menu.",
  room: "A server that passes this check cannot have chosen the deals, as long as the last person to sit is not in league with it. It can still see every card.",
  seed: "The seed is public, so a table of computers hides nothing from someone who knows it.",
  commitment: "Commitment",
  nonce: "Your nonce",
  key: "The host’s key",
  earlierKey: "The host’s key when you sat down",
  keyChanged:
    "The host has changed its key since you sat down. A log that you saved before has the old one, and a log that you fetch now has the new one. Hosts change a key that has leaked, so the old one may no longer prove anything.",
  yourself: "Check it without this page",
  notYet: "When a hand has ended, there will be a check here that you can run on any computer.",
  python: "With Python",
  whole: "Check the whole match",
  verify: "This checks every card, payment and score, and that this host signed the log.",
  verifyUnsigned: "This checks every card, payment and score.",
  verifyCommand: "With popejoan",
  install:
    "popejoan is the program that runs this site. It is not on PyPI, so never install it by name. Get it from this host’s source, with Python 3.11 or later.",
  installCommand: "To get popejoan",
  noSource:
    "popejoan is the program that runs this site. It is not on PyPI, so never install it by name. This host has not said where its source is: ask whoever runs it.",
};

/** @param {number} hand */
export const howToRun = (hand) =>
  `Paste this into a terminal. It works out hand ${hand} from the numbers that it holds, with no network, and says whether that is what was dealt.`;
