// The site's rule for usernames (worker/src/auth/fields.rs). `./dev admin` works while the site is stopped, so it cannot ask.
// A test holds the two to the same answers.
const USERNAME = /^[\w-]{1,32}$/;
const RESERVED = /^guest-/i;
const BUILT_IN_BOT = /^(bot(easy|medium|hard)|(easy|medium|hard)bot)\d*$/i;

/** Why `name` cannot be a username, if it cannot. */
export function objectionTo(name: string): string | undefined {
  if (!USERNAME.test(name) || RESERVED.test(name)) return "A name is 1 to 32 letters, digits, _ or -, and does not begin with guest-.";
  if (BUILT_IN_BOT.test(name.replaceAll(/[_-]/g, ""))) return `${name} is too like the name of a built-in bot.`;
  return undefined;
}
