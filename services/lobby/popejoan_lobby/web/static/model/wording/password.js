// The wording of the dialog that asks for the host's password.

export const labels = {
  title: "This site has a password",
  why: "Ask whoever runs it. This browser will ask only once, and those you invite will not need it.",
  password: "Password",
  go: "Continue",
  cancel: "Cancel",
};
