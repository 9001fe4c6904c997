// Reads the schema.org items in a page's JSON-LD scripts.

export type Item = Record<string, unknown>;

export const isItem = (value: unknown): value is Item => typeof value === 'object' && value !== null;

/** The items at the top of the scripts that have one of these words. Parsing the others would be wasted. */
export function itemsMentioning(scripts: string[], words: RegExp): Item[] {
  return scripts.flatMap((json) => {
    if (!words.test(json)) return [];
    try {
      const top = [JSON.parse(json) as unknown].flat().filter(isItem);
      return [...top, ...valuesOf(top, '@graph').filter(isItem)];
    } catch {
      // Sites ship broken JSON-LD, and browsers ignore it too.
      return [];
    }
  });
}

/** Any property may hold one value or a list. */
const valuesOf = (items: unknown[], property: string): unknown[] =>
  items.filter(isItem).flatMap((item) => item[property]);

/** The texts that the page declares as its content: a recipe, questions and answers, an only product's description. */
export function statementsOf(scripts: string[]): string[] {
  const items = itemsMentioning(scripts, /"(?:Recipe|FAQPage|Product)"/);
  const ofType = (type: string) => items.filter((item) => [item['@type']].flat().includes(type));
  const [recipes, products] = [ofType('Recipe'), ofType('Product')];
  const parts = valuesOf(recipes, 'recipeInstructions');
  const steps = [...parts, ...valuesOf(parts, 'itemListElement')];
  const questions = valuesOf(ofType('FAQPage'), 'mainEntity');
  return [
    ...valuesOf(recipes, 'recipeIngredient'),
    ...steps,
    ...valuesOf([...steps, ...valuesOf(questions, 'acceptedAnswer')], 'text'),
    ...valuesOf(questions, 'name'),
    ...(products.length === 1 ? valuesOf(products, 'description') : []),
  ].filter((text) => typeof text === 'string');
}
