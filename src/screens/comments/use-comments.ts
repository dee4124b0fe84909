import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Comment } from '#contract/comments.ts';
import { rulesToComment } from '#domain/comments/comment.ts';
import { DEFAULT_PAGE_SIZE, type Page } from '#domain/platform/paging.ts';
import { commentFileLink, commentsQuery, type CommentSubject } from '#services/comments.ts';
import { useAccount } from '../session/use-account.ts';

interface Comments {
  list: UseQueryResult<Page<Comment>>;
  paging: { page: number; size: number; onPage: (page: number) => void };
  mayComment: boolean;
  linkTo: typeof commentFileLink;
}

export function useComments(subject: CommentSubject): Comments {
  const { may } = useAccount();
  const [page, onPage] = useState(0);
  const place = 'cardId' in subject ? subject : undefined;
  return {
    list: useQuery(commentsQuery(subject, { page, size: DEFAULT_PAGE_SIZE })),
    paging: { page, size: DEFAULT_PAGE_SIZE, onPage },
    mayComment: rulesToComment(place ? 'studySite' : 'organisation').every((rule) => may(rule, place)),
    linkTo: commentFileLink,
  };
}
