<feed xmlns="http://www.w3.org/2005/Atom"><link href="https://shop.test/feed"/>
<entry><link rel="edit" href="https://shop.test/edit"/><link href="https://shop.test/"/></entry>
<entry><link rel="edit" href="https://shop.test/edit"/><link href="https://shop.test/blog/größe"/></entry>
<entry><link rel="edit" href="https://shop.test/edit"/><link href="https://shop.test/cart/1?x=1&amp;y=2"/></entry>
</feed>
