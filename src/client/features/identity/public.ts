import { defineScreen } from '../../app/screen';

const signIn = defineScreen({ name: 'sign-in', title: 'Sign in', offline: true, load: () => import('./sign-in-page') });

export const identityPublicPages = { '/login': signIn, '/admin/login': signIn };
