import { once } from '../by-code';
import type { Catalogue, Option, Rule } from './catalogue';

type Materials = Pick<Catalogue, 'materials'>;

/** For each material with `replaced_by`, the one at the end of that chain. */
export const successorsOf = once(({ materials }: Materials): Map<string, string> => {
  const next = new Map(
    materials.flatMap(({ code, replacedBy }) => (replacedBy ? [[code, replacedBy]] : [])),
  );
  const last = (code: string): string => (next.has(code) ? last(next.get(code) as string) : code);
  return new Map([...next.keys()].map((code) => [code, last(code)]));
});

/** Without the replaced ones, whose packages mean their successors. */
export function offeredOptions<Own extends Option>(
  catalogue: Materials,
  { options }: { options: Own[] },
): Own[] {
  const successors = successorsOf(catalogue);
  if (successors.size === 0) return options;
  return options
    .filter(({ material }) => !successors.has(material))
    .map((option) => {
      const replaced = options.filter(
        ({ material }) => successors.get(material) === option.material,
      );
      const packages = [option, ...replaced].flatMap((one) => one.packages);
      return { ...option, packages: [...new Set(packages)] };
    });
}

export function withSuccessors(catalogue: Materials, rule: Rule): Rule {
  const meant = (material: string): string => successorsOf(catalogue).get(material) ?? material;
  return {
    ...rule,
    ifMaterial: meant(rule.ifMaterial),
    thenMaterials: [...new Set(rule.thenMaterials.map(meant))],
  };
}
