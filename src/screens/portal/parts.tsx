import {
  IconAlertCircle,
  IconArrowLeft,
  IconChevronRight,
  IconCircleCheck,
  IconInfoCircle,
  type Icon,
} from '@tabler/icons-react';
import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';

interface PageProps {
  title: string;
  lead?: ReactNode;
  /** The address of the page above this one. */
  back?: string;
  children?: ReactNode;
}

export function PortalPage({ title, lead, back, children }: PageProps): ReactNode {
  const { t } = useTranslation();
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader hears of a new page only if the focus moves. The preview must not take it from the editor around it.
  useEffect(() => {
    scrollTo(0, 0);
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div className="stack">
      <title>{title}</title>
      <header className="page-head">
        {back && (
          <Link href={back} className="back">
            <IconArrowLeft size={18} aria-hidden /> {t('back')}
          </Link>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {lead && <p className="quiet">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

interface TaskProps {
  href: string;
  icon: Icon;
  title: string;
  detail?: ReactNode;
  /** It waits for the participant, and stands out. */
  isDue?: boolean;
}

/** A whole card that leads to a page. */
export function Task({ href, icon: Picture, title, detail, isDue }: TaskProps): ReactNode {
  return (
    <Link href={href} className="card task" data-due={isDue || undefined}>
      <span className="task-icon">
        <Picture size={24} aria-hidden />
      </span>
      <span className="task-text">
        <strong>{title}</strong>
        {detail && <span className="quiet">{detail}</span>}
      </span>
      <IconChevronRight size={20} aria-hidden />
    </Link>
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'main' | 'plain' | 'danger';
  isBusy?: boolean;
}

export function Button({ look = 'main', isBusy = false, disabled, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="button"
      data-look={look}
      aria-busy={isBusy}
      disabled={disabled || isBusy}
      {...rest}
    />
  );
}

const NOTICE_ICONS = { info: IconInfoCircle, success: IconCircleCheck, error: IconAlertCircle };

export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof NOTICE_ICONS;
  children: ReactNode;
}): ReactNode {
  const Picture = NOTICE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Picture size={22} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function FailureNotice({ failure }: { failure: Failure | null | undefined }): ReactNode {
  const { t } = useTranslation('portal');
  if (!failure) return null;
  const [onlyFault, another] = failure.errors ?? [];
  return (
    <Notice tone="error">
      {failure.status === 0 ? t('offline') : describeFailure(onlyFault && !another ? onlyFault : failure)}
    </Notice>
  );
}

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return <output className="card skeleton" aria-busy aria-label={t('loading')} />;
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A skeleton, then the data, or the failure with a way to try again. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  const { t } = useTranslation();
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <div className="stack">
      <FailureNotice failure={failureOf(error)} />
      <Button look="plain" onClick={() => void refetch()}>
        {t('retry')}
      </Button>
    </div>
  );
}
