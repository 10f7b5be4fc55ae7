import { expect } from 'chai';
import { create, loadScript, mount, nextEvent, part, radio, removeAll, until } from './page.js';

describe('events', () => {
  before(() => loadScript());
  afterEach(removeAll);

  it('hd-ready leaves a shadow root, with the quote, once the room can be used', async () => {
    const outer = document.body.appendChild(document.createElement('div'));
    const element = create();
    element.route = '/en/urban';
    outer.attachShadow({ mode: 'open' }).append(element);
    const { detail } = await nextEvent(document, 'hd-ready');
    expect(detail.total_cents).to.equal(1_055_920);
    expect(Object.keys(detail.lines[0])).to.deep.equal([
      'room',
      'group',
      'material',
      'count',
      'cents',
      'on_request',
    ]);
    expect(radio(element, 'Chocolate walnut').checked).to.equal(true);
    expect(part(element, 'material-board').textContent).to.include('Chocolate walnut');
    outer.remove();
  });

  it("hd-change is for the buyer's own actions only", async () => {
    const element = await mount();
    const totals = [];
    element.addEventListener('hd-change', ({ detail }) => totals.push(detail.total_cents));
    element.route = '/en/urban/living';
    await until(() => radio(element, 'Chocolate walnut')?.checked);
    element.route = '/en/standard/living';
    await until(() => radio(element, 'Oak, three-strip').checked);
    radio(element, 'Oak, wide plank').click();
    await nextEvent(element, 'hd-change');
    expect(totals).to.deep.equal([68_168]);
  });

  it('hd-navigate tells a step from a replacement, and may be fed back', async () => {
    const element = await mount();
    const steps = [];
    element.addEventListener('hd-navigate', ({ detail }) => {
      steps.push([detail.route.split('?')[0], detail.replace]);
      element.route = detail.route;
    });
    radio(element, 'Oak, wide plank').click();
    part(element, 'primary-button').click();
    const goOn = () =>
      [...element.shadowRoot.querySelectorAll('dialog button')].find(
        ({ textContent }) => textContent === 'Continue without saving',
      );
    await until(goOn);
    goOn().click();
    expect(steps).to.deep.equal([
      ['/en/custom/living', true],
      ['/en/custom/bedroom', false],
    ]);
    expect(location.hash).to.equal('');
  });

  it('hd-error names an origin that no company has', async () => {
    document.body.append(create({ 'company-origin': null }));
    const { detail } = await nextEvent(document, 'hd-error');
    expect(detail.code).to.equal('company-not-found');
    expect(detail.message).to.include(location.origin);
  });

  it('a crash is caught and reported, and there is a way back to the design', async () => {
    const element = await mount();
    radio(element, 'Oak, wide plank').click();
    const crash = nextEvent(element, 'hd-error');
    element.route = element.route.replace('custom/living', 'debug');
    expect((await crash).detail.code).to.equal('crash');
    part(element, 'status').querySelector('button').click();
    await until(() => radio(element, 'Oak, wide plank')?.checked);
  });
});
