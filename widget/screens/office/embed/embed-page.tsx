import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { useText } from '../../../app/context';
import { SelectField } from '../../../kit/select-field';
import { useOffice } from '../office-context';
import { Page } from '../page';
import * as styles from '../page.css';
import { Callout } from '../states';
import { EmbedTexts } from './embed-texts';
import { WordPress } from './wordpress';

export function EmbedPage(): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { office, project } = useOffice();
  const [site, setSite] = useState(office.company_origins[0] ?? '');
  const [picked, pick] = useState<{ id: string; variant?: string }>({ id: '' });
  const apartment = project.apartments.find(({ id }) => String(id) === picked.id);
  const variants = apartment?.layouts ?? [];
  const target = { project, apartment, variant: picked.variant, site };
  return (
    <Page
      title={t`Embed code`}
      lead={t`Paste the code into a page of your website, or send the link. Both follow every change that you publish.`}
    >
      <div className={styles.panel.sheet}>
        <div className={styles.fields}>
          <SelectField
            label={t`Apartment`}
            value={picked.id}
            options={[
              { value: '', label: t`Whole project` },
              ...project.apartments.map((one) => ({
                value: String(one.id),
                label: apartmentLabel(one),
              })),
            ]}
            onChange={(id) => pick({ id })}
          />
          {variants.length > 1 && (
            <SelectField
              label={t`Planning variant`}
              value={picked.variant ?? variants[0]?.code ?? ''}
              options={variants.map(({ code, name }) => ({ value: code, label: text(name) }))}
              onChange={(variant) => pick({ ...picked, variant })}
            />
          )}
          {office.company_origins.length > 1 && (
            <SelectField
              label={t`Website`}
              value={site}
              options={office.company_origins.map((value) => ({
                value,
                label: new URL(value).host,
              }))}
              onChange={setSite}
            />
          )}
        </div>
        <EmbedTexts target={target} />
        <WordPress target={target} />
        <Callout tone="note">
          {t`With the whole project, buyers pick their apartment first. They can log in only on the websites that the workbook lists under origins.`}
        </Callout>
      </div>
    </Page>
  );
}
