// The block in WordPress's editor. home-designer.php registers the rest of it, and draws it.
import type { ComponentType, createElement, ReactNode } from 'react';

const FIELDS = ['project', 'building', 'apartment', 'layout'] as const;
const ADVANCED_FIELDS = ['company-origin', 'lang'] as const;

type Field = (typeof FIELDS)[number] | (typeof ADVANCED_FIELDS)[number];
type Attributes = Partial<Record<Field | 'align', string>>;

interface EditProps {
  attributes: Attributes;
  setAttributes: (changed: Attributes) => void;
}

/** WordPress's own scripts, as far as they are used here. */
declare const wp: {
  element: { createElement: typeof createElement };
  blocks: { registerBlockType: (name: string, settings: object) => void };
  blockEditor: { useBlockProps: () => object; InspectorAdvancedControls: ComponentType };
  components: Record<'Placeholder' | 'TextControl', ComponentType<Record<string, unknown>>>;
};
declare const homeDesignerTexts: Record<Field | 'instructions', string>;

const { createElement: element } = wp.element;

function Edit({ attributes, setAttributes }: EditProps): ReactNode {
  const field = (name: Field): ReactNode =>
    element(
      'div',
      { key: name, style: { marginRight: 12 } },
      element(wp.components.TextControl, {
        label: homeDesignerTexts[name],
        value: attributes[name] ?? '',
        onChange: (value: string) => setAttributes({ [name]: value }),
      }),
    );
  return element(
    'div',
    wp.blockEditor.useBlockProps(),
    element(
      wp.components.Placeholder,
      { icon: 'admin-home', label: 'Home Designer', instructions: homeDesignerTexts.instructions },
      FIELDS.map(field),
    ),
    element(wp.blockEditor.InspectorAdvancedControls, null, ADVANCED_FIELDS.map(field)),
  );
}

/** So the office's shortcode turns into the block when it is pasted. */
const fromShortcode = {
  type: 'shortcode',
  tag: 'home-designer',
  attributes: Object.fromEntries(
    [...FIELDS, ...ADVANCED_FIELDS, 'align' as const].map((name) => [
      name,
      {
        type: 'string',
        shortcode: ({ named }: { named: Attributes }) => ({ align: 'full', ...named })[name],
      },
    ]),
  ),
};

wp.blocks.registerBlockType('home-designer/designer', {
  edit: Edit,
  transforms: { from: [fromShortcode] },
});
