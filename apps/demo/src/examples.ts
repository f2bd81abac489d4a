export const EXAMPLES: Readonly<Record<string, string>> = {
  Biography:
    "Ada Lovelace met Charles Babbage in 1833. He showed her a small part of his Difference Engine, and she never forgot it. " +
    "Ten years later Lovelace published her notes on a second machine. Babbage admired the notes, and he sent them to his friends.",
  News:
    "The Harbour Transport Board will close the north pier in March. The HTB said that it had found cracks in the pier. " +
    "Fishermen are angry, because they must now land their catch ten miles away. Their spokeswoman, Irene Costa, said that she would appeal.",
  Dialogue:
    '"Tom, have you seen my keys?" asked Miriam.\n\n"I put them on your desk," said Tom.\n\nShe found the keys under a book, and thanked him.',
};
