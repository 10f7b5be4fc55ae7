import { Command, Option } from 'commander';
import { isEmail, normalEmail, STAFF_ROLES } from '../domain/account';
import {
  addStaff,
  isCustomerAddress,
  listStaff,
  removeStaff,
  SET_UP_DAYS,
  type Appointment,
} from '../server/accounts/staff';
import { linkOrigin } from '../server/base/http/public-origin';
import { readSettings } from '../server/base/settings';
import { createCatalogues } from '../server/catalogue/catalogues';
import { keptDesigns } from '../server/packages/kept-designs';
import { companyCommand, companyNamed } from './options';
import { Refusal } from './refusal';
import { withStorage } from './with-storage';

export function staffCommand(): Command {
  const add = companyCommand('add')
    .argument('<email>', 'their address')
    .description('make someone staff, and print a single-use link for setting the password')
    .addOption(
      new Option('--role <role>', 'what they may do').choices(STAFF_ROLES).makeOptionMandatory(),
    )
    .option('--name <name>', 'by default, the part of the address before the @')
    .option('--customer', "go ahead although the address is a customer's")
    .action(addMember);
  const remove = companyCommand('remove')
    .argument('<email>', 'their address')
    .description("take someone's role away, and end their sessions")
    .action(removeMember);
  const list = companyCommand('list')
    .description('print the present address, role and name of everyone who has a role')
    .action(listMembers);
  return new Command('staff')
    .description("manage a company's staff")
    .addCommand(add)
    .addCommand(remove)
    .addCommand(list);
}

async function addMember(
  written: string,
  options: { company: string; customer?: true } & Pick<Appointment, 'role' | 'name'>,
): Promise<void> {
  const settings = readSettings(process.env);
  const email = normalEmail(written);
  if (!isEmail(email)) throw new Refusal(`"${written}" is not an e-mail address.`);

  await withStorage(settings, async ({ db }) => {
    const company = await companyNamed(db, options.company);
    const projects = await createCatalogues(db).list({ companyId: company.id });
    if (!options.customer && (await isCustomerAddress(db, projects, company.id, email))) {
      throw new Refusal(
        `${email} is a customer of ${company.name}. As staff they would see every buyer, and lose any password and sessions that they have. Add --customer to go ahead.`,
      );
    }
    const link = await addStaff(db, keptDesigns, linkOrigin(settings), {
      ...options,
      company,
      email,
    });
    console.log(`${email} has the role ${options.role} at ${company.name}.`);
    console.log(`This link sets the password. It works once, within ${SET_UP_DAYS} days:`);
    console.log(link);
  });
}

async function removeMember(written: string, options: { company: string }): Promise<void> {
  const email = normalEmail(written);
  await withStorage(readSettings(process.env), async ({ db }) => {
    const { id, name } = await companyNamed(db, options.company);
    if (!(await removeStaff(db, id, email))) {
      throw new Refusal(
        `${email} is not staff at ${name}. Addresses can change: see "staff list".`,
      );
    }
    console.log(`${email} is no longer staff at ${name}.`);
  });
}

async function listMembers(options: { company: string }): Promise<void> {
  await withStorage(readSettings(process.env), async ({ db }) => {
    const company = await companyNamed(db, options.company);
    const members = await listStaff(db, company.id);
    if (members.length === 0) console.log(`${company.name} has no staff.`);
    for (const { email, role, name } of members) console.log([email, role, name].join('\t'));
  });
}
