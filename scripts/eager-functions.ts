import MagicString from 'magic-string';
import { type ESTree, normalizePath, type Plugin, Visitor } from 'vite';
import listed from './common-functions.json' with { type: 'json' };

/** By file, the functions that most pages call. A wrong entry costs time, and nothing else. */
const COMMON: Record<string, string> = listed;
const ROOT = normalizePath(`${process.cwd()}/`);

type Statement = (ESTree.Program | ESTree.BlockStatement)['body'][number];

function declarationIn(statement: Statement) {
  const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  return inner?.type === 'FunctionDeclaration' ? inner : undefined;
}

/**
 * For scripts that are injected on each click. V8 skims a function when the script loads, and parses it again on its
 * first call, unless it stands in parentheses: then it is compiled at once. So the common functions get them.
 */
export const eagerFunctions: Plugin = {
  name: 'eager-functions',
  enforce: 'post',
  transform(code, id) {
    const common = COMMON[id.replace(ROOT, '')]?.split(' ');
    if (!common) return null;
    const text = new MagicString(code);
    const names = new Map<ESTree.Node | null, string>();
    /** For each function around the visited node, whether it is common. One without a name goes with its holder. */
    const around = [false];

    function enter(node: ESTree.Function | ESTree.ArrowFunctionExpression): void {
      const name = node.id?.name ?? names.get(node);
      const isCommon = name ? common?.includes(name) === true : around.at(-1) === true;
      around.push(isCommon);
      if (isCommon && node.type === 'ArrowFunctionExpression')
        text.appendRight(node.start, '(').appendLeft(node.end, ')');
    }
    const leave = () => void around.pop();
    function nameBy(key: ESTree.Node, value: ESTree.Node | null): void {
      if (key.type === 'Identifier') names.set(value, key.name);
    }
    // A declaration becomes a constant, at the top of its block so that it can still be called from anywhere in it.
    function hoist({ body }: ESTree.Program | ESTree.BlockStatement): void {
      const top = body.find((statement) => !declarationIn(statement));
      for (const statement of body) {
        const declared = declarationIn(statement);
        if (!declared?.id || declared.async || declared.generator || !common?.includes(declared.id.name)) continue;
        text.update(declared.start, declared.id.end, `const ${declared.id.name} = (function`);
        text.appendLeft(declared.end, ');');
        if (top && top.start < statement.start) text.move(statement.start, statement.end, top.start);
      }
    }

    new Visitor({
      Program: hoist,
      BlockStatement: hoist,
      VariableDeclarator: ({ id, init }) => nameBy(id, init),
      Property: ({ key, value }) => nameBy(key, value),
      MethodDefinition: ({ key, value }) => nameBy(key, value),
      FunctionDeclaration: enter,
      FunctionExpression: enter,
      ArrowFunctionExpression: enter,
      'FunctionDeclaration:exit': leave,
      'FunctionExpression:exit': leave,
      'ArrowFunctionExpression:exit': leave,
    }).visit(this.parse(code));
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};
