/** Parts that pages share. */
export { checkReach, chooseAddress, useAddresses, useReach } from './address.ts';
export { BoxArt } from './BoxArt.tsx';
export { Confirm } from './Confirm.tsx';
export { CopyLink } from './CopyLink.tsx';
export { Emblem } from './Emblem.tsx';
export { Details, Field, OneLineForm, Select, Switch } from './Fields.tsx';
export { FileButton } from './FileButton.tsx';
export { LanguageField } from './LanguageField.tsx';
export { boxFacts, levelName, playerRange } from './labels.ts';
export { NoticeBoard } from './NoticeBoard.tsx';
export { dropNotice, notify, notifyFailure } from './notices.ts';
export { Note, Page, Panel, Row, useTitle } from './Page.tsx';
export { PreferenceFields } from './PreferenceFields.tsx';
export { type Frailty, frailtyOf, type Reach, readAddress } from './reach.ts';
export { DeadEnd, ErrorBoundary, Loading, StatusPage } from './StatusPage.tsx';
export { Stepper } from './Stepper.tsx';
