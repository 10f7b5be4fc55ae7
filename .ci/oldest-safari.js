// An ESLint rule. The build lowers syntax for old browsers, but adds no missing API or style.
import { createRequire } from 'node:module';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = '16.4';

/** What may be used all the same, and what happens without it. */
const HARMLESS = {
  'HTMLElement.showPopover': 'It is tested for. Toasts are then merely fixed.',
  'HTMLElement.hidePopover': 'It is called only after showPopover.',
  'HTMLImageElement.fetchPriority': 'Pictures come at the usual priority.',
  'HTMLInputElement.webkitdirectory': 'An older iPhone picks files in place of a folder.',
  requestIdleCallback: 'It is tested for, and a timer stands in.',
  cancelIdleCallback: 'It is called only after requestIdleCallback.',
  'accent-color': "Checkboxes have the system's colour.",
  cursor: 'A touch screen has none.',
  'forced-color-adjust': 'Safari forces no colours.',
  hyphens: 'The build adds the prefix.',
  resize: 'A text area keeps its size.',
  'scrollbar-width': "Scrollbars are the system's.",
  'text-size-adjust': 'Only phones enlarge text, and they have it.',
  'text-wrap': 'Lines break as usual.',
  'user-select': 'The build adds the prefix.',
};

const isOldEnough = (version) =>
  /^≤?\d/.test(version) &&
  version.replace('≤', '').localeCompare(OLDEST, 'en', { numeric: true }) <= 0;

/** The data says nothing of most names, such as our own. Those pass. */
function isLacking(feature, prefix) {
  const support = feature?.__compat?.support;
  const works = (entry) =>
    isOldEnough(entry.version_added) &&
    !entry.version_removed &&
    !entry.flags &&
    !entry.alternative_name &&
    [undefined, prefix].includes(entry.prefix);
  return (
    Boolean(support) && ![support.safari, support.safari_ios].every((s) => [s].flat().some(works))
  );
}

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const builtIn = (name) => api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];

export const oldestSafari = {
  meta: { type: 'problem' },
  create(context) {
    const { sourceCode } = context;
    const services = sourceCode.parserServices;

    function check(node, name, feature, prefix) {
      if (Object.hasOwn(HARMLESS, name.split(': ')[0]) || !isLacking(feature, prefix)) return;
      const message = `Safari ${OLDEST} lacks ${name}. Do without it, or name its fallback in .ci/oldest-safari.js.`;
      context.report({ node, message });
    }

    /** A member is looked up under its object's type, and under the type that declares it. */
    function checkMember(node, object) {
      const type = services.getTypeAtLocation(object).getNonNullableType();
      const declarations = type.getProperty(node.name)?.declarations ?? [];
      const platform = declarations.filter((one) =>
        /typescript\/lib|@types\/node/.test(one.getSourceFile().fileName),
      );
      if (platform.length === 0) return;
      const owners = [
        object.name,
        type.symbol?.name,
        ...platform.map((one) => one.parent.name?.text),
      ];
      for (const owner of new Set([...owners.filter(Boolean), 'Element'])) {
        const name = owner
          .replace(/^Readonly|Constructor$/, '')
          .replace(/^\w+Iterator$|^IteratorObject$/, 'Iterator');
        const feature = builtIn(name)?.[node.name] ?? builtIn(name)?.[`${node.name}_static`];
        if (feature) return check(node, `${name}.${node.name}`, feature);
      }
    }

    function checkStyle(node) {
      const [, prefix, name] = /^(-webkit-)?(.*)/s.exec(
        kebab(String(node.key.name ?? node.key.value)),
      );
      const property = css.properties[name];
      const hasPrefixedTwin = node.parent.properties.some(
        ({ key }) => kebab(key?.name ?? '') === `-webkit-${name}`,
      );
      const usable = hasPrefixedTwin ? '-webkit-' : prefix;
      check(node, name, property, usable);
      check(node, name, css['at-rules'][name.slice(1)]);
      const { value } = node.value;
      if (!isLacking(property, usable)) check(node, `${name}: ${value}`, property?.[value], usable);
    }

    function checkStyleText(node, text) {
      for (const [, name] of text.matchAll(/:([a-z-]+)/g)) {
        check(node, `:${name}`, css.selectors[name]);
      }
      for (const [, name] of text.matchAll(/([a-z-]+)\(/g)) {
        check(node, `${name}()`, css.types[name] ?? css.types.color[name]);
      }
    }

    const scripts = {
      'MemberExpression[computed=false]': ({ property, object }) => checkMember(property, object),
      'ObjectPattern > Property[computed=false][key.name]': ({ key, parent }) =>
        checkMember(key, parent),
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        for (const { identifier, isValueReference } of [
          ...through,
          ...variables.flatMap((one) => one.references),
        ]) {
          const { name } = identifier;
          if (isValueReference)
            check(identifier, name, api[name] ?? javascript.builtins[name] ?? api.Window[name]);
        }
      },
    };
    const styles = {
      'ObjectExpression > Property': checkStyle,
      Literal: (node) => checkStyleText(node, String(node.value)),
      TemplateElement: (node) => checkStyleText(node, node.value.raw),
    };
    return /\.css\.ts$|tokens\.ts$/.test(context.filename) ? styles : scripts;
  },
};
