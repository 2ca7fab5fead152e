import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../messages/index.ts";
import type { PageData } from "../report/page-data.ts";
import { useRoute } from "./hooks.ts";
import { type Marking, useMarking } from "./marking.ts";
import { Overview } from "./overview.tsx";
import { linkTo } from "./people.ts";
import { store, stored } from "./storage.ts";
import { StudentPage } from "./student.tsx";
import { DEFAULT_TABLE_VIEW, listed } from "./table-view.ts";

const { page } = say;

function ThemeButton() {
  const [theme, setTheme] = useState(() => stored<string>("theme"));
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  function toggle(): void {
    const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const next = (theme ? theme === "dark" : prefersDark) ? "light" : "dark";
    store("theme", next);
    setTheme(next);
  }
  return (
    <button
      type="button"
      class="quiet"
      onClick={toggle}
      aria-label={page.theme()}
      title={page.theme()}
    >
      ◐
    </button>
  );
}

function Header({ data, marking }: { data: PageData; marking: Marking }) {
  const { edited, isSaved } = marking;
  return (
    <header class="bar">
      <div class="bar-row">
        <h1>
          {data.title} <small>{data.assignment}</small>
        </h1>
        <span role="status" class="unsaved">
          {!isSaved && page.unsaved({ count: edited })}
        </span>
        {edited > 0 && (
          <button
            type="button"
            class="quiet"
            onClick={() => confirm(page.confirmDiscard()) && marking.discard()}
          >
            {page.discard()}
          </button>
        )}
        <button type="button" class="primary" disabled={edited === 0} onClick={marking.save}>
          {page.save()}
        </button>
        <ThemeButton />
      </div>
      {edited > 0 && isSaved && (
        <p class="bar-row next-step">
          {page.saved(data.marks)} <code>{data.command}</code> {page.handEdits()}
        </p>
      )}
    </header>
  );
}

export function App({ data }: { data: PageData }) {
  const marking = useMarking(data);
  const { people } = marking;
  const route = useRoute();
  const [tableView, setTableView] = useState(DEFAULT_TABLE_VIEW);
  const person = people.find(({ row }) => row.id === route);
  const shown = useMemo(() => listed(people, tableView), [people, tableView]);

  // The order is frozen while a student is open. Marking may remove that student from the filtered
  // list, and Next must still work.
  const studentOrder = useRef<string[]>([]);
  const classScroll = useRef(0);
  const visited = useRef("");
  if (!person || !studentOrder.current.includes(route))
    studentOrder.current = (!person || shown.includes(person) ? shown : people).map(
      ({ row }) => row.id,
    );
  useLayoutEffect(() => {
    if (person) {
      visited.current = route;
      return scrollTo(0, 0);
    }
    scrollTo(0, classScroll.current);
    if (visited.current)
      document
        .querySelector<HTMLElement>(`table a[href="${linkTo(visited.current)}"]`)
        ?.focus({ preventScroll: true });
    const remember = () => {
      if (/^#?\/?$/.test(location.hash)) classScroll.current = scrollY;
    };
    addEventListener("scroll", remember);
    return () => removeEventListener("scroll", remember);
  }, [route]);

  return (
    <>
      <Header data={data} marking={marking} />
      <main>
        {person ? (
          <StudentPage
            key={route}
            {...{ data, marking, person }}
            studentOrder={studentOrder.current}
          />
        ) : (
          <Overview {...{ data, marking, shown, tableView, setTableView }} />
        )}
      </main>
      <footer>
        <p>{page.keys()}</p>
        <p>{page.forInstructor()}</p>
      </footer>
    </>
  );
}
