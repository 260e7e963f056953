import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader } from '../shared/page-header.js';
import { WhyLinks } from './why-links.js';
import { WhyScript } from './why-script.js';
import { useSubject } from './why-subject.js';
import { WhyValue } from './why-value.js';

export function WhyPage(): ReactNode {
  const [{ tab }, change] = useSubject();
  return (
    <>
      <PageHeader
        title="Why?"
        description="See each step that the rules take, in this world as it is now. Whatever runs here is undone."
      />
      <Tabs value={tab} onChange={(chosen) => change({ tab: chosen ?? tab })} maw="64rem">
        <Tabs.List mb="md">
          <Tabs.Tab value="value">A value</Tabs.Tab>
          <Tabs.Tab value="links">A link or click</Tabs.Tab>
          <Tabs.Tab value="script">A script</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="value">{tab === 'value' && <WhyValue />}</Tabs.Panel>
        <Tabs.Panel value="links">{tab === 'links' && <WhyLinks />}</Tabs.Panel>
        <Tabs.Panel value="script" keepMounted>
          <WhyScript />
        </Tabs.Panel>
      </Tabs>
    </>
  );
}
