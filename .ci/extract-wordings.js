import { parseSync, traverse } from '@babel/core';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';

/** Lingui's extractor for `wordings(context, texts)`, which, unlike its macros, needs no compiler. */
export const wordingsExtractor = {
  match: (filename) =>
    /(^|[\\/])src[\\/](documents|messages|server|workbook)[\\/].*\.ts$/.test(filename),

  extract(filename, code, onMessage) {
    if (!code.includes('wordings(')) return;
    const options = { filename, configFile: false, parserOpts: { plugins: ['typescript'] } };
    traverse(parseSync(code, options), {
      CallExpression(call) {
        if (!call.get('callee').isIdentifier({ name: 'wordings' })) return;
        const [context, ...messages] = call.get('arguments').flatMap(textsIn);
        const origin = [filename, call.node.loc.start.line];
        for (const message of messages) {
          onMessage({ id: generateMessageId(message, context), message, context, origin });
        }
      },
    });
  },
};

function textsIn(node) {
  if (node.isArrayExpression()) return node.get('elements').flatMap(textsIn);
  if (node.isObjectExpression()) return node.get('properties').flatMap(textsIn);
  if (node.isObjectProperty()) return textsIn(node.get('value'));
  const { value } = node.evaluate();
  if (typeof value === 'string') return [value];
  throw new Error(`Line ${node.node.loc.start.line}: wordings() takes texts that are written out.`);
}
