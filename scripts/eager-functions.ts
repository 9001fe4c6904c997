import MagicString from 'magic-string';
import { type ESTree, type Plugin, Visitor } from 'vite';

/** The modules whose functions nearly every page calls. A wrong entry costs time, and nothing else. */
const COMMON_PATH = [
  /\/src\/convert\.ts$/,
  /\/src\/document\/(?:options|text|url|compress\/(?!nesting)\w+|serialize\/(?:index|blocks|inline\/\w+))\.ts$/,
  /\/src\/page\/(?:blocks|choose|compose|constructs|gaps|read|regions)\.ts$/,
  /\/src\/page\/(?:snapshot|metadata|locate|score)\/(?!selection|shapes|seen|clips|declared|entrance|slides|rules\/density|thread\/(?!index|find|posts))[\w/-]+\.ts$/,
  /\/src\/page\/label\/(?:index|flow|heading|link|spacing|text)\.ts$/,
  /\/src\/page\/(?:\w+\/find|code\/typeface|math\/image|table\/drawn)\.ts$/,
];

/**
 * For scripts that are injected on each click. V8 skims a function when the script loads, and parses it again on its
 * first call, unless it stands in parentheses: then it is compiled at once. So the functions of the common path get them.
 */
export const eagerFunctions: Plugin = {
  name: 'eager-functions',
  enforce: 'post',
  transform: {
    filter: { id: COMMON_PATH },
    handler(code) {
      const text = new MagicString(code);
      // A declaration becomes a constant, at the top of its block so that it can still be called from anywhere in it.
      function hoist({ body }: ESTree.Program | ESTree.BlockStatement): void {
        const declarationIn = (statement: (typeof body)[number]) => {
          const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
          return inner?.type === 'FunctionDeclaration' ? inner : undefined;
        };
        const top = body.find((statement) => !declarationIn(statement));
        for (const statement of body) {
          const declared = declarationIn(statement);
          if (!declared?.id) continue;
          text.update(declared.start, declared.id.end, `const ${declared.id.name} = (function`);
          text.appendLeft(declared.end, ');');
          if (top && top.start < statement.start) text.move(statement.start, statement.end, top.start);
        }
      }
      new Visitor({
        Program: hoist,
        BlockStatement: hoist,
        ArrowFunctionExpression({ start, end }) {
          text.appendRight(start, '(').appendLeft(end, ')');
        },
      }).visit(this.parse(code));
      return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
    },
  },
};
