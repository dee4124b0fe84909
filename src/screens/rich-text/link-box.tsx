import { Button, Group, TextInput } from '@mantine/core';
import type { Editor } from '@tiptap/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { linkAddress } from '#domain/comments/comment.ts';

/** Links the selected text, or inserts the address itself. An empty box takes the link away. */
export function LinkBox({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { t } = useTranslation('comments');
  const [typed, setTyped] = useState((editor.getAttributes('link').href as string | undefined) ?? '');
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const apply = (): void => {
    const href = linkAddress(typed);
    if (!href && typed.trim()) return setError(t('link.invalid'));
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (editor.isActive('link') || !editor.state.selection.empty) chain.setLink({ href });
    else
      chain.insertContent([
        { type: 'text', text: typed.trim(), marks: [{ type: 'link', attrs: { href } }] },
        { type: 'text', text: ' ' },
      ]);
    chain.run();
    return onClose();
  };
  return (
    <Group gap={6} p={6} align="flex-start" wrap="nowrap">
      <TextInput
        ref={input}
        size="xs"
        flex={1}
        inputMode="url"
        aria-label={t('link.address')}
        placeholder="https://"
        value={typed}
        error={error}
        // Escape closes this box, and not the dialog around it.
        data-mantine-stop-propagation
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'Escape') return;
          event.preventDefault();
          if (event.key === 'Enter') return apply();
          editor.commands.focus();
          onClose();
        }}
      />
      <Button size="xs" variant="default" onClick={apply}>
        {t('link.apply')}
      </Button>
    </Group>
  );
}
