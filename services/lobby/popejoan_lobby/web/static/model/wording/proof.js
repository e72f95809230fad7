// The wording of the dialog "Is the shuffle fair?".

export const labels = {
  copy: "Copy",
  copied: "Copied.",
  notCopied: "It is selected: copy it with your browser’s own menu.",
  how: [
    "Before anyone sits down, the server draws a secret number for each hand. It publishes the commitment, a fingerprint of those secrets, so it cannot change them later.",
    "As each person sits, their browser adds a nonce: a random number that the server could not foresee. Each hand is shuffled from its secret and all the nonces, and the secret is shown when the hand ends.",
  ],
  room: "A server that passes this check cannot have chosen the deals, as long as the last person to sit is not in league with it. It can still see every card.",
  seed: "The seed is public, so a table of computers hides nothing from someone who knows it.",
  commitment: "Commitment",
  nonce: "Your nonce",
  key: "The host’s key, which signs its logs",
  earlierKey: "The host’s key when you sat down",
  keyChanged:
    "The host has changed its key since you sat down. A log that you saved before has the old one, and a log that you fetch now has the new one. Hosts change a key that has leaked, so the old one may no longer prove anything.",
  yourself: "Check it without this page",
  notYet: "When a hand has ended, there will be a check here that you can run on any computer.",
  python: "With Python",
  whole: "Check the whole match",
  wholeLink:
    "This needs only Python. It fetches the match’s log, works out every deal, and checks that each card played came from its player’s hand.",
  wholeFile:
    "This needs only Python. Run it in the saved log’s folder. It works out every deal, and checks that each card played came from its player’s hand.",
  everyDeal: "Every deal",
  rules: "Check the rules and the signature too",
  verify: "This also checks every payment and score, and fails unless this host signed the log.",
  verifyUnsigned: "This also checks every payment and score.",
  verifyCommand: "With popejoan",
  install:
    "popejoan is the program that runs this site. It is not on PyPI, so never install it by name. Get it from this host’s source, with Python 3.11 or later.",
  installCommand: "To get popejoan",
  noSource:
    "That is for someone who has popejoan, the program that runs this site. It is not on PyPI, so never install it by name. Without it, the match’s replay shows the server’s own result of that check.",
};

/** @param {number} hand */
export const howToRun = (hand) =>
  `Paste this into a terminal. It works out hand ${hand} from the numbers that it holds, with no network, and says whether that is what was dealt.`;
