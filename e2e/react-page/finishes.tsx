import type { HomeDesignerElement } from 'home-designer';
import type {} from 'home-designer/react';
import { useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router';

// <Route path="/finishes/*" element={<Finishes />} />
const BASE = '/finishes';

export function Finishes() {
  const element = useRef<HomeDesignerElement>(null);
  const location = useLocation();
  const navigate = useNavigate();
  const isBack = useNavigationType() === 'POP';

  useLayoutEffect(() => {
    const designer = element.current;
    if (!designer || (location.state === 'from-designer' && !isBack)) return;
    const route = (location.pathname.slice(BASE.length) || '/') + location.search + location.hash;
    // The element has no methods until its script has arrived, but `route` can be set.
    if (isBack && customElements.get('home-designer')) designer.returnTo(route);
    else designer.route = route;
  }, [location, isBack]);

  return (
    <>
      <script src="https://designer.example/home-designer.js" async />
      <home-designer
        ref={element}
        project="kalda"
        building="A"
        apartment="12"
        routing="memory"
        style={{ display: 'block', height: '100svh' }}
        onhd-navigate={({ detail: { address, replace } }) =>
          navigate(BASE + address, { replace, state: 'from-designer' })
        }
      />
    </>
  );
}
